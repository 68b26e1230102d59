"""The HTML report, and the plots of model cards."""
