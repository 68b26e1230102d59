"""Loading a model and running it over sources."""
