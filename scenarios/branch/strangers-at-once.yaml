title: Unrelated conversations that overlap get nothing of each other
description: >
  Each has its own instructions, tool and result. Each of those holds a code that no model can guess,
  so a leak shows with a real model too.
tags: [core]
history: [chained, resent]
turns:
  - together:
      - turns:
          - instructions: You work at the parcel desk p7d2k5w8.
            tools: &parcel
              track_t4r9c1k6:
                description: Find out where a parcel is.
                parameters: {type: object, properties: {parcel: {type: string}}, required: [parcel]}
            user: Where is parcel q8m3z6v1?
            model:
              - call: track_t4r9c1k6
                arguments: {parcel: q8m3z6v1}
          - instructions: You work at the parcel desk p7d2k5w8.
            tools: *parcel
            results:
              track_t4r9c1k6: It lies in locker x5b9n2h7.
            model:
              - say: Your parcel is in locker x5b9n2h7.
      - turns:
          - instructions: You are the teller of branch b3n8f6j2.
            tools: &bank
              balance_g9s4l7e3:
                description: Get the balance of an account.
                parameters: {type: object, properties: {account: {type: string}}, required: [account]}
            user: What is the balance of account w2y7u5d9?
            model:
              - call: balance_g9s4l7e3
                arguments: {account: w2y7u5d9}
          - instructions: You are the teller of branch b3n8f6j2.
            tools: *bank
            results:
              balance_g9s4l7e3: It holds 40 euros, says statement r6c1p8t4.
            model:
              - say: Statement r6c1p8t4 shows 40 euros.
      - turns:
          - instructions: You book visits for the clinic m5v1a9q7.
            tools: &clinic
              book_h8e2o6z3:
                description: Book a visit for a patient.
                parameters: {type: object, properties: {patient: {type: string}}, required: [patient]}
            user: Book a visit for patient f4k9j3s8.
            model:
              - call: book_h8e2o6z3
                arguments: {patient: f4k9j3s8}
          - instructions: You book visits for the clinic m5v1a9q7.
            tools: *clinic
            results:
              book_h8e2o6z3: The visit is booked as n7t2g5y1.
            model:
              - say: Your visit is booked as n7t2g5y1.
      - turns:
          - instructions: You lend the books of the library u1z6r4c8.
            tools: &library
              renew_d6w3i8b5:
                description: Renew the loan of a book.
                parameters: {type: object, properties: {loan: {type: string}}, required: [loan]}
            user: Renew my loan e9h5x2m4.
            model:
              - call: renew_d6w3i8b5
                arguments: {loan: e9h5x2m4}
          - instructions: You lend the books of the library u1z6r4c8.
            tools: *library
            results:
              renew_d6w3i8b5: It is renewed, with receipt k3q7v9f2.
            model:
              - say: The loan is renewed, with receipt k3q7v9f2.
