// The negative binomial on a table of distinct counts.
data {
  int rows;
  array[rows] int counts;
  vector[rows] frequency;
}
parameters {
  real<lower=0> lambda;
  real<lower=0> spread;
}
model {
  real phi = inv_square(spread);
  lambda ~ gamma(3, 1);
  spread ~ exponential(1);
  for (i in 1 : rows) {
    target += frequency[i] * neg_binomial_2_lupmf(counts[i] | lambda, phi);
  }
}
