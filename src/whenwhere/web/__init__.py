"""What the pages share: the server, signing in, the player and the styles."""
