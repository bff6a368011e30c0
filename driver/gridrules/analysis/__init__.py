"""What is built on searches: explaining, generating, comparing, inferring and linting."""
