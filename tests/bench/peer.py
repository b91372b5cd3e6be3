"""The Python peers. Reads one JSON request a line, and answers with the seconds that the work took."""

import json
import sys
import time
import warnings

warnings.filterwarnings("ignore")

import arviz as az
import jax
import numpy as np
import numpyro
import numpyro.distributions as dist

numpyro.enable_x64()


def chapter():
    rate = numpyro.sample("lambda", dist.Gamma(3, 1))
    numpyro.factor("counts", 183 * jax.numpy.log(rate) - 100 * rate)


@jax.jit
def nuts(key):
    kernel = numpyro.infer.NUTS(chapter)
    run = numpyro.infer.MCMC(
        kernel, num_warmup=1000, num_samples=1000, num_chains=4, chain_method="vectorized", progress_bar=False
    )
    run.run(key)
    return run.get_samples(group_by_chain=True)["lambda"]


def prepare(request):
    match request:
        case {"summary": path, "chains": chains}:
            draws = az.convert_to_dataset(np.fromfile(path).reshape(chains, -1))
            return lambda: az.summary(draws)
        case {"poisson": mean, "n": n}:
            return lambda: np.random.default_rng(42).poisson(mean, n)
        case {"nuts": seed}:
            return lambda: np.asarray(nuts(jax.random.key(seed)))


print(json.dumps({"ArviZ": az.__version__, "NumPy": np.__version__, "NumPyro": numpyro.__version__}), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    work = prepare(request)
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "draws": result.tolist() if "nuts" in request else None}), flush=True)
