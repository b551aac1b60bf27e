### What the camp's faces say at their doors, and what prospectors say at a site's.

## A face, by favour. At most 62 characters.

line-carbon-cold-1 = This window is closed. That you can see me is a courtesy.
line-carbon-cold-2 = I have taken to writing your names in pencil.
line-carbon-even-1 = Press hard. You are making four copies.
line-carbon-even-2 = Sign here. And here, for having signed.
line-carbon-warm-1 = I have filed you under Living. It is a select folder.
line-carbon-warm-2 = Do read the small print. I made it larger for you.

line-makeweight-cold-1 = In your case a kilo is a figure of speech.
line-makeweight-cold-2 = Looking is two chits. You have been looking.
line-makeweight-even-1 = Hardly worn. He only got as far as the first bend.
line-makeweight-even-2 = Guaranteed for life. Nobody has been back about it.
line-makeweight-warm-1 = For you, only half the thumb.
line-makeweight-warm-2 = Not that tin. That one is for customers.

line-doctor-cold-1 = Undress and wait. No, outside.
line-doctor-cold-2 = I am keeping a nice spot for you. It gets the morning sun.
line-doctor-even-1 = It hurts? Good, then it is still attached.
line-doctor-even-2 = Breathe. Now do not breathe. Get the feel of it.
line-doctor-warm-1 = For you I shall boil the needle.
line-doctor-warm-2 = You will live. Forgive me, I have always wanted to say it.

line-cotter-cold-1 = Why teach you? You would only leave it lying out there.
line-cotter-cold-2 = I am asleep. Go and find out the usual way.
line-cotter-even-1 = Lesson one: do not go. The others cost money.
line-cotter-even-2 = I knew a man who stood like that. Briefly.
line-cotter-warm-1 = Sit on the bunk. You can have it the way it really was.
line-cotter-warm-2 = You walk like a proper coward now. I am proud of you.

line-latch-cold-1 = Off you go. I have already sold how it ends.
line-latch-cold-2 = I did hear something about your road. Lovely weather.
line-latch-even-1 = Stand still, I am counting. Is this all of you?
line-latch-even-2 = I do not gossip, dear. I retail.
line-latch-warm-1 = Do up your collar. I do not want to make money on you.
line-latch-warm-2 = I never bolt it while you are out. Just push.

## A prospector, by trait: going into a site alone, and coming out. At most 75 characters.

remark-curious-in = I am only going to look. Well, look and prod.
remark-curious-up = There was one more door. I shall be thinking about it for years.

remark-tender-in = If I scream, do not go upsetting yourselves.
remark-tender-up = Look at you, frozen. And me in there out of the wind.

remark-proud-in = Do not call out the time. I shall come when I have finished.
remark-proud-up = That was not running. The floor slopes.

remark-watchful-in = Remember what I look like. Compare it with what comes out.
remark-watchful-up = You were standing a step to the left. Why have you moved?

remark-pious-in = Forgive us our debts, Lord. Or at least the interest.
remark-pious-up = That is nine candles I owe. And He has not sent one reminder.

remark-joker-in = If the Company calls, I am in a meeting.
remark-joker-up = Nice place. I have put our names down for a room.

remark-grasping-in = I have counted my tins. I just thought that you should know.
remark-grasping-up = Brass door handles. Brass! And me with no screwdriver.

remark-homesick-in = We had a way in just like this. Ours did not hum.
remark-homesick-up = It smelled of our cellar in there. I very nearly stayed.

remark-afraid_of_dark-in = I will keep my eyes shut. That way it is my own dark.
remark-afraid_of_dark-up = Who called this sky grey? So much of it, and all switched on.

remark-afraid_of_water-in = Something is dripping in there. It started when it saw me.
remark-afraid_of_water-up = This is sweat. Tell me that it is all sweat.

remark-afraid_of_teeth-in = I have rubbed on mustard, to put them off. Wait. Oh, no.
remark-afraid_of_teeth-up = Count my fingers, somebody. Do not tell me unless it is ten.

remark-indebted-in = Send me. My life is second-hand as it is.
remark-indebted-up = Here is that life you saved. I kept it out of the worst.

remark-mourning-in = This never used to be my job. I held the coat.
remark-mourning-up = I kept thinking, wait until I tell… Well. I can tell you.

remark-guilty-in = If I am late, do not wait. I did not.
remark-guilty-up = You waited. You might have had the decency not to.

remark-hardened-in = The boots are a forty-two. Settle it among yourselves.
remark-hardened-up = Alive. Put the shovel away, but not far.

remark-rot_touched-in = No need to knock. It knows my step.
remark-rot_touched-up = It asked me to stay. I said that I had people waiting.

remark-glowing-in = Keep the lamp. I will manage.
remark-glowing-up = Hiding was not a success. Get these moths off me.

remark-hopeful-in = This is the one that pays it all off. I felt it last time, too.
remark-hopeful-up = There, it did not kill me. I think that it is coming round to us.

remark-maimed-in = There is less of me to hit. It is practically a qualification.
remark-maimed-up = All present. All that went in, at any rate.
