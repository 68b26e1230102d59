"""Drawing, plots, the HTML report, and saving a run's results."""
