import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Session } from "../state/session.js" */

export const SessionContext = createContext(/** @type {Session | null} */ (null));

export const useSession = () => /** @type {Session} */ (useContext(SessionContext));
