"""Each way of making candidate requests out of a message."""
