import { type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Field, Form } from "../ui/form.tsx";
import { Notice } from "../ui/states.tsx";
import { PreferenceButtons, useWords } from "./preferences.tsx";

interface Props {
  refused: boolean;
  onSubmit(token: string, kept: boolean): void;
}

export function SignIn({ refused, onSubmit }: Props): ReactNode {
  const { signIn } = useWords();
  const [token, setToken] = useState("");
  const [kept, setKept] = useState(false);
  return (
    <main className="sign-in">
      <Form className="card" onSubmit={() => onSubmit(token.trim(), kept)}>
        <img src="./icon.svg" alt="" />
        <div>
          <h1>{signIn.title}</h1>
          <p className="muted">{signIn.hint}</p>
        </div>
        <Field label={signIn.token}>
          <input
            type="password"
            autoComplete="current-password"
            required
            pattern="\s*[!-~]+\s*"
            title={signIn.shape}
            value={token}
            onChange={({ target }) => setToken(target.value)}
          />
        </Field>
        <label className="row">
          <input type="checkbox" checked={kept} onChange={({ target }) => setKept(target.checked)} /> {signIn.keep}
        </label>
        {refused && <Notice tone="bad">{signIn.refused}</Notice>}
        <Button look="primary" type="submit">
          {signIn.submit}
        </Button>
      </Form>
      <div className="row">
        <PreferenceButtons />
      </div>
    </main>
  );
}
