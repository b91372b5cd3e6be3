// CmdStan's best case: the likelihood reduced by hand to its two totals.
data {
  real total;
  real n;
}
parameters {
  real<lower=0> lambda;
}
model {
  lambda ~ gamma(3, 1);
  target += total * log(lambda) - n * lambda;
}
