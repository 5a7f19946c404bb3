"""Search, proofs of loss and review. Imports only the engine."""
