/** How often the network or the server has come back. Each is a reason to retry what failed. */
export const comebacks = $state({ count: 0 });

addEventListener('online', () => comebacks.count++);
