import { chainClassifiers, ruleClassifier, type Taxonomy } from "@evolver/classifier";
import type { Classifier } from "@evolver/core";

const helpDesk: Taxonomy = {
  types: {
    billing: {
      description: "Charges, invoices and refunds",
      keywords: ["invoice", "refund", "charge", "发票", "退款"],
      hints: ["card", "pay"],
    },
    delivery: {
      description: "Where an order is, and when it comes",
      keywords: ["parcel", "courier", "tracking number", "快递"],
      hints: ["arrive", "late"],
    },
    account: { description: "Signing in and personal details", keywords: ["password", "sign in", "密码"] },
  },
  fallback: "other",
  neutral: ["in charge"],
};

/** The shop's reference numbers say more than any wording. A score of 0 passes the ticket on. */
const byReference: Classifier = {
  async classify({ query }) {
    if (/\bINV-\d{4,}\b/i.test(query)) return [{ type: "billing", score: 1 }];
    if (/\bSHP-\d{4,}\b/i.test(query)) return [{ type: "delivery", score: 1 }];
    return [{ type: helpDesk.fallback, score: 0 }];
  },
};

export const classifier = chainClassifiers([byReference, ruleClassifier(helpDesk)]);
