/**
 * Returns a function that sends commands sequentially, in call order. A command with the same `key` as the last
 * pending one is treated as a double click: it is not sent, and shares that command's result.
 */
export function createCommandQueue() {
  let lastCommand: { key: string; result: Promise<unknown> } | undefined;
  return <T>(key: string, send: () => Promise<T>) => {
    if (lastCommand?.key === key) return lastCommand.result as Promise<T>;
    const result = (lastCommand?.result.then(send, send) ?? send()).finally(() => {
      if (lastCommand?.result === result) lastCommand = undefined;
    });
    lastCommand = { key, result };
    return result;
  };
}
