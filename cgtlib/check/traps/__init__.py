"""The mistakes that learners really make, and the code exercises, one topic a file."""
