"""From pictures to tracked boxes."""
