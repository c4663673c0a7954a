"""What `navin panel` shows and no other command reports."""
