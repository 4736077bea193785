"""What a load balancer and Prometheus ask of one process."""
