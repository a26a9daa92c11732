"""What happens between boards: drafts, events, stops and routes."""
