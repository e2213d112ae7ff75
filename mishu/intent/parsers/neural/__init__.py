"""The trained tagger."""
