"""The networks as they are while they learn, in torch."""
