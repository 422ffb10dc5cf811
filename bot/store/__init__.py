"""All SQL, and the values that it reads and writes."""
