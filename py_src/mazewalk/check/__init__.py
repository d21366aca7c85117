"""Tests someone's solution, shrinks its first failure, and names the likely fault."""
