declare const POISSON_LAB_VERSION: string;
declare function poissonLabBundle(): void;
