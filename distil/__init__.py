"""The scripts that rebuild the tables in `pento_nlu/data/learned`; see `docs/learned.md`."""
