import { create } from 'zustand';

/** While a file is read the open project takes no edits, which would be lost with it. */
export const useIsOpening = create<boolean>(() => false);

export async function whileOpening<Result>(reading: Promise<Result>): Promise<Result> {
  useIsOpening.setState(true, true);
  try {
    return await reading;
  } finally {
    useIsOpening.setState(false, true);
  }
}
