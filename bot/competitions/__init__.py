"""What leagues and ladders share: organisers, announcements, and stopping their matches."""
