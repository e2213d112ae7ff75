"""A company's own agents and skills, added and removed while Mishu runs."""
