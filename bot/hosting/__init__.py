"""What surrounds the running bot: its lock, logs, backups, monitoring and check-up."""
