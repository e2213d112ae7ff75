"""Build the neural parser from the corpus."""
