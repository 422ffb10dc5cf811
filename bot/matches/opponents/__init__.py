"""Who plays whom: challenges, pairing, and opponents from other servers."""
