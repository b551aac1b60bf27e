"""The Zone rulebook: dice pools, mutations and Rot."""
