// Preloaded into a server, whose first thread, the database's, then ends on SIGUSR2.
process.once('worker', (worker) => process.once('SIGUSR2', () => worker.terminate()));
