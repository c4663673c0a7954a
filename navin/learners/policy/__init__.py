"""The policy: which action comes next? It learns from eval runs only."""
