"""The lessons of /learn: arranged hands that a beginner plays through the real engine."""
