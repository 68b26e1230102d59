"""Files, image folders and arrays in; video out."""
