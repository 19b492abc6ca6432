"""Finding people to play with: the queues, and whom each person avoids."""
