"""What an operator sees and steers: figures, the review queue, versions and roll-outs."""
