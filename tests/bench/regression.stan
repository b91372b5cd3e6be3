// The regression at CmdStan's best: GLM primitives, centred columns and non-centred participants.
data {
  int N;
  int K;
  int J;
  int<lower=0, upper=1> dispersed;
  int<lower=0, upper=1> exposed;
  array[N] int y;
  matrix[N, K] X;
  vector[N] log_exposure;
  array[J > 0 ? N : 0] int participant;
  // Where the columns are for the intercept's prior.
  row_vector[K] to_prior;
  vector[K + 1] prior_mean;
  vector[K + 1] prior_sd;
}
transformed data {
  row_vector[K] means;
  matrix[N, K] centred;
  for (k in 1 : K) {
    means[k] = mean(X[ : , k]);
    centred[ : , k] = X[ : , k] - means[k];
  }
  row_vector[K] shift = to_prior - means;
  vector[K] slope_mean = prior_mean[2 : ];
  vector[K] slope_sd = prior_sd[2 : ];
}
parameters {
  real level;
  vector[K] slopes;
  vector[J] z;
  array[J > 0] real<lower=0> sigma;
  array[dispersed] real<lower=0> spread;
}
model {
  target += normal_lupdf(level + shift * slopes | prior_mean[1], prior_sd[1]);
  slopes ~ normal(slope_mean, slope_sd);
  z ~ std_normal();
  sigma ~ exponential(1);
  spread ~ exponential(1);
  if (J > 0 || exposed) {
    vector[N] base = J > 0 ? log_exposure + (level + sigma[1] * z)[participant] : log_exposure + level;
    if (dispersed) {
      y ~ neg_binomial_2_log_glm(centred, base, slopes, inv_square(spread[1]));
    } else {
      y ~ poisson_log_glm(centred, base, slopes);
    }
  } else if (dispersed) {
    y ~ neg_binomial_2_log_glm(centred, level, slopes, inv_square(spread[1]));
  } else {
    y ~ poisson_log_glm(centred, level, slopes);
  }
}
generated quantities {
  real Intercept = level - means * slopes;
}
