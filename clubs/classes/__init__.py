"""What only a class has: pupils, their cards, the lesson and progress."""
