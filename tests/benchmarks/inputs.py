"""Seeded data that neither side was tuned to."""

import numpy as np


def sample(m, features=1, seed=0):
    """Columns of x with different units and offsets, and a noisy y."""
    random = np.random.default_rng([m, features, seed])
    x = (random.normal(size=(features, m)) + random.uniform(1, 4, (features, 1))) * 10 ** random.uniform(
        -1, 2, (features, 1)
    )
    y = 3 + random.normal(size=features) / x.std(axis=1) @ x + 0.5 * random.normal(size=m)
    return x, y


def csv_file(folder, m):
    """Three columns with six decimals. Past 10⁶ rows they repeat, which spares a minute of writing."""
    path = folder / f"{m}.csv"
    if not path.exists():
        x, y = sample(min(m, 10**6), 2)
        rows = "".join(map("{:.6f},{:.6f},{:.6f}\n".format, *x.tolist(), y.tolist(), strict=True))
        with path.open("w") as file:
            file.writelines(["a,b,y\n", *[rows] * (m // len(y))])
    return str(path)


def dataset(m, features=1, seed=0):
    from core.data.dataset import Dataset
    from core.data.table import Column, Table

    x, y = sample(m, features, seed)
    columns = [Column(f"x{j}", values) for j, values in enumerate(x, 1)]
    return Dataset(Table(f"sample {seed}", (*columns, Column("y", y))), tuple(range(features)), features)
