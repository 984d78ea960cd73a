import { clip, EvolverError } from "@evolver/core";
import type { AnyAuthMethod, Prompt } from "ssh2";
import { printable } from "../exec/text.ts";
import type { LoginAttempt } from "./attempt.ts";
import { offeredKeys } from "./keys.ts";

const PASSWORD_TRIES = 3;

/** Chooses what to try next, as the server refuses one thing after another. */
export class Login {
  readonly #attempt: LoginAttempt;
  readonly #notes = new Set<string>();
  readonly #methods = new Map<string, AsyncGenerator<AnyAuthMethod>>();
  readonly #account: string;
  /** Known passwords. Each is tried only once, by the first method that asks: repeats can lock an account. */
  readonly #passwords: string[];
  #questionsLeft = PASSWORD_TRIES;
  #lastPassword: string | undefined;
  #offered: string[] = [];
  #lastType: string | undefined;

  constructor(attempt: LoginAttempt) {
    const { target, secrets, settings } = attempt;
    this.#attempt = attempt;
    this.#account = `login ${target.name}`;
    this.#passwords = [...new Set([secrets.accepted.get(this.#account), settings.password])].filter(
      (password) => password !== undefined,
    );
    this.#methods.set("publickey", this.#byKey());
    this.#methods.set("keyboard-interactive", this.#byQuestions());
    this.#methods.set("password", this.#byPassword());
  }

  /** Throws `host_auth` when nothing is left. */
  async next(offered: string[] | null): Promise<AnyAuthMethod> {
    const method = await this.#choose(offered);
    this.#lastType = method.type;
    return method;
  }

  succeeded(): void {
    if (this.#lastPassword !== undefined) this.#attempt.secrets.accepted.set(this.#account, this.#lastPassword);
  }

  failure(cause = ""): EvolverError {
    const { label, target } = this.#attempt;
    const notes = [...this.#notes, ...target.unsupported.map((keyword) => `${keyword} is not supported.`)];
    if (this.#offered.some((method) => method.startsWith("gssapi"))) notes.push("Kerberos (GSSAPI) is not supported.");
    const offered = clip(printable(this.#offered.join(", ")), 200);
    const lead = `${label} refused the login of ${target.user}. It accepts: ${offered}.`;
    return new EvolverError("host_auth", [lead, cause, ...notes].filter(Boolean).join(" "));
  }

  async #choose(offered: string[] | null): Promise<AnyAuthMethod> {
    const none = { type: "none", username: this.#attempt.target.user } as const;
    if (!offered) return none;
    this.#offered = offered;
    for (const name of this.#attempt.target.methods.filter((method) => offered.includes(method))) {
      const step = await this.#methods.get(name)?.next();
      if (step && !step.done) return step.value;
    }
    // After an agent's key, ssh2 does not pass on the server's new list, which may now ask for a second factor.
    if (this.#lastType === "agent") return none;
    throw this.failure();
  }

  async *#byKey(): AsyncGenerator<AnyAuthMethod> {
    for await (const agent of offeredKeys(this.#attempt, this.#notes)) {
      yield { type: "agent", username: this.#attempt.target.user, agent };
    }
  }

  async *#byPassword(): AsyncGenerator<AnyAuthMethod> {
    for (let password = await this.#password(); password !== undefined; password = await this.#password()) {
      yield { type: "password", username: this.#attempt.target.user, password };
    }
  }

  async *#byQuestions(): AsyncGenerator<AnyAuthMethod> {
    const mayAsk = (): boolean => this.#questionsLeft > 0 && this.#attempt.prompts.password !== undefined;
    if (this.#passwords.length === 0 && !mayAsk()) this.#notes.add("No password is set, and there is nobody to ask.");
    let asked = true;
    for (let left = PASSWORD_TRIES; asked && left > 0 && (this.#passwords.length > 0 || mayAsk()); left--) {
      asked = false;
      yield {
        type: "keyboard-interactive",
        username: this.#attempt.target.user,
        prompt: (_name, instructions, _language, questions, finish) => {
          asked = true;
          this.#answer(instructions, questions).then(finish, () => finish(questions.map(() => "")));
        },
      };
    }
  }

  async #answer(instructions: string, questions: Prompt[]): Promise<string[]> {
    const answers: string[] = [];
    for (const { prompt, echo = false } of questions) {
      const isPassword = /password|密码/i.test(prompt) && !/one.?time|otp|token|new/i.test(prompt);
      const message = `(${this.#attempt.label}) ${clip(printable(`${instructions}\n${prompt}`).trim(), 1_000)}`;
      answers.push((await (isPassword ? this.#password() : this.#ask(message, echo))) ?? "");
    }
    return answers;
  }

  async #password(): Promise<string | undefined> {
    const { target, label, secrets } = this.#attempt;
    let password = this.#passwords.shift();
    if (password === undefined && this.#questionsLeft-- > 0) {
      password = await this.#ask(`Password for ${target.user} on ${label}:`, false);
    }
    if (password === undefined) {
      const wrong = this.#lastPassword !== undefined;
      this.#notes.add(wrong ? "The password was not accepted." : "No password is set, and none was given.");
      return undefined;
    }
    secrets.add(password);
    this.#lastPassword = password;
    return password;
  }

  async #ask(message: string, echo: boolean): Promise<string | undefined> {
    const { target, prompts, signal } = this.#attempt;
    const answer = await prompts.password?.({ host: target.name, purpose: "login", message, echo, signal });
    if (answer === undefined) this.#questionsLeft = 0;
    return answer;
  }
}
