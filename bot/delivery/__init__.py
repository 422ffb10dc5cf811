"""Gets posts to Discord, within its deadlines and in spite of its errors."""
