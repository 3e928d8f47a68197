"""What the end-to-end tests share: real processes, and a player that speaks the public protocol."""
