# A producer at a design studio. Model-written, with invented names.
contacts:
  - {name: Marta Quill, emails: [marta@qingtian.example], title: Managing Director}
  - {name: Owen Brandt, emails: [owen@qingtian.example], title: Finance}
  - {name: Ines Varga, emails: [ines@harbourline.example], organization: Harbourline Ferries}
  - {name: Felix Adeyemi, emails: [felix@pinecrest.example], organization: Pinecrest Foods}
  - {name: Ruth Calder, emails: [ruth@qingtian.example], title: Office Manager}
mails:
  - {days: 21, to: ines@harbourline.example, subject: Website redesign proposal, body: "Hi Ines,\nOur fee for the redesign is £42,000, with two rounds of revisions. Payment is 50% upfront."}
  - {days: 19, from: ines@harbourline.example, reply: true, body: "That is over budget. Could you do £35,000 with four rounds?\n\nThanks,\nInes"}
  - {days: 16, to: ines@harbourline.example, reply: true, body: "We can do £38,500 with three rounds of revisions. Payment would be 30% upfront and the rest on launch. We would go live on 14 September."}
  - {days: 15, from: ines@harbourline.example, reply: true, body: "Agreed, let's go with that. I'll get the paperwork moving."}
  - {days: 8, from: felix@pinecrest.example, subject: Packaging shoot, body: "The shoot is on 18 June at 9am, at Foundry Studios, 12 Canal Street. We need 24 images. Please bring the colour proofs."}
  - {days: 2, from: felix@pinecrest.example, reply: true, body: "Change of plan: we have moved it to 23 June, because the samples are stuck in customs."}
  - {days: 0.08, from: marta@qingtian.example, subject: Board pack, body: "Can you send me the utilisation figures before 3pm? I need them for the board."}
  - {days: 6, from: marta@qingtian.example, subject: Freelancers, body: "Keep freelance day rates under £400 from now on."}
  - {days: 5, from: owen@qingtian.example, subject: Quarter end, body: "All expense claims must be in by 26 June. Timesheets are due every Friday."}
  - {days: 7, from: ruth@qingtian.example, subject: Summer party, body: "It's on 10 July from 6pm at the Glasshouse on Pier Road. Dress is smart casual. Partners are welcome."}
  - {days: 9, from: ruth@qingtian.example, subject: Building notices, body: "The door code is now 4471. The lift will be out of service on 15 June.\nIf you lose your badge, see Dana at reception."}
  - {days: 3, from: "Skyway <noreply@skyway.example>", subject: Your booking is confirmed, body: "Booking reference: QX7P2M\nSK482 London Gatwick to Lisbon, 29 June, departs 07:15\nSeat 14C\nOne checked bag of 23 kg is included."}
  - {days: 3, from: "Casa Azul <stay@casaazul.example>", subject: Your hotel reservation in Lisbon, body: "We look forward to your stay from 29 June for 3 nights. Check-in is from 3pm. The total is EUR 510."}
  - {days: 1, from: "DealDrop <news@dealdrop.example>", subject: "Sale: gym membership from £19", body: "Huge discount on gym membership and parking. Unsubscribe here."}
  - {days: 12, from: felix@pinecrest.example, subject: PO, body: "Our PO is attached.", files: {Pinecrest purchase order.docx: "Purchase order\nPO number: PC-20931\nValue: £12,400\nPayment terms: net 45"}}
  - {days: 4, from: "Bright Dental <desk@brightdental.example>", subject: Appointment reminder, body: "You are booked with Dr Rao on 17 June at 08:30."}
files:
  Policies/Staff handbook.docx: "Staff handbook\nLeave\nEveryone has 27 days of annual leave. Up to five days may be carried over.\nWorking from home\nYou may work remotely two days a week.\nLeaving\nThe notice period is two months."
  Policies/Travel and expenses.docx: "Travel and expenses\nHotels are capped at £180 a night in London, and £130 elsewhere.\nMileage is paid at 45p a mile.\nMeals are covered up to £35 a day.\nAnything over £1,000 needs approval from Marta."
  Legal/Studio lease.docx: "Studio lease\nThe rent is £5,200 a month.\nThe lease expires on 31 March 2028.\nThe deposit is £15,600."
  Clients/Harbourline/Kickoff notes.docx: "Harbourline kickoff\nInes is worried about accessibility.\nActions:\n- Tom to audit the booking flow\n- Ines to send brand files"
  Finance/Invoices.xlsx: "Client|Invoice|Amount|Due\nPinecrest|INV-311|6200|30 June\nOakum|INV-298|2750|2 May\nHarbourline|INV-315|11550|9 July"
facts: [Felix is vegan, my locker code is 9032, Marta's birthday is 3 August]
answered:
  - [what price did we agree with Harbourline, "38,500", "42,000", "35,000"]
  - [[how much did Harbourline settle on, "and the revisions?"], three rounds, four rounds, two rounds]
  - [[how much did Harbourline settle on, what about payment], 30% upfront, 50%]
  - [what did we originally quote Harbourline, "42,000", "38,500"]
  - [when does the Harbourline site launch, 14 September]
  - [when is the Pinecrest shoot, 23 June, 18 June]
  - [why was the shoot moved, customs]
  - [where is the packaging shoot, Foundry Studios]
  - [how many images does Felix need, 24 images]
  - [what did Marta want this morning, utilisation figures, day rates]
  - [what did Marta say about freelancers, £400]
  - [when do expenses have to be in, 26 June]
  - [what's the deadline for timesheets, every Friday]
  - [where's the summer party, Glasshouse]
  - [[when is the summer party, "what's the dress code?"], smart casual]
  - [can I bring my partner to the summer party, Partners are welcome]
  - [what's the door code, "4471", "9032"]
  - [who do I see about a lost badge, Dana]
  - [what time is my flight to Lisbon, "07:15"]
  - [what's my booking reference, QX7P2M]
  - [how much luggage can I take, 23 kg]
  - [how much is the hotel in Lisbon, EUR 510, "180"]
  - [what's the Pinecrest PO number, PC-20931]
  - [what are Pinecrest's payment terms, net 45]
  - [when's my dentist appointment, 17 June]
  - [how many days of holiday do I get, 27 days]
  - [how often can I work from home, two days a week]
  - [what's my notice period, two months]
  - [what's the most I can spend on a hotel in London, £180, "130"]
  - [what's the mileage rate, 45p]
  - [who approves big expenses, Marta]
  - [how much is our rent, "5,200", "15,600"]
  - [[when does the lease end, "and the deposit?"], "15,600"]
  - [what were the actions from the Harbourline kickoff, send brand files]
  - [when is the Oakum invoice due, 2 May, 30 June]
  - [does Felix have any dietary requirements, vegan]
  - [when is Marta's birthday, 3 August]
  - [押金是多少, "15,600"]
unanswered:
  - how much is gym membership
  - what's the wifi password
  - what time is my train
  - when is the Christmas party
  - what's the Harbourline PO number
  - [how much did Harbourline settle on, "and the warranty?"]
  - does Ines have any allergies
  - how long is paternity leave
  - what did Owen want this morning
  - how much does the summer party cost
  - what time is my flight to Madrid
  - when is Ruth's birthday
  - where can I park
  - what's the pension contribution
  - who is our insurer
  - when is the fire drill
  - what's the alarm code
  - how long is probation
  - what's the budget for the Oakum rebrand
