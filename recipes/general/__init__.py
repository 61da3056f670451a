"""The recipe for the `general` knowledge base. See docs/general.md."""
