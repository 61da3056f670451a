"""How the built-in knowledge bases are made."""
