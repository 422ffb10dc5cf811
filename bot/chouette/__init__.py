"""Tables: gathering for a chouette or for doubles, and all that lies between their games."""
