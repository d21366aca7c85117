import { useEffect } from "preact/hooks";
import { useSession } from "./context.js";

/**
 * Start the sandbox while a panel that takes code is open, so that the first run need not wait.
 * The maze's own answer comes first.
 * @param {{forSolvers?: boolean}} [purpose]
 */
export function useWarmSandbox(purpose) {
  const { python, sandbox } = useSession();
  useEffect(() => {
    let open = true;
    python.idle().then(() => {
      if (open) sandbox.warm(purpose);
    });
    return () => {
      open = false;
    };
  }, []);
}
