"""What agents and the core agree on: skills, outcomes, selectors, the gateway and the ledger."""
