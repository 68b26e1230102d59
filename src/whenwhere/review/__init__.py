"""`label`: reviewing proposals in a browser, into a data set."""
