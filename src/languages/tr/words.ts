import { wordSet } from "../language-data.js";

export const stopWords = wordSet(`
  acaba ait ama ancak arada artik asiri asla aslinda ayni ayrica az bana bazen bazi belki ben bence bende benden beni
  benim beri bi bile bir biraz bircok biri birisi birkac birlikte birsey biz bizde bizden bize bizi bizim bizimle
  bizlere boyle boyunca bu buna bunda bundan bunlar bunlari bunu bunun bura burada buradan burasi buraya burayi burda
  butun cok cunku da daha dahi dan de dedi dedik defa degil degildi degildir demek den derece diger diye dolayi eden
  eder ederek ederim ederiz ediyor ediyorum ediyoruz eger en etmek etmemek etti ettigi ettik ettiler ettim fakat falan
  fazla gayet gene gercekten gerek gibi gore hala halde hangi hatta hem hemen hep hepsi her herhangi herkes herkese
  hersey hic hicbir icin icinde iki ile ilk ise iste kadar karsi kendi kendimizi kendine kendisi kendisine kere
  kesinlikle kez ki kim kimse lakin mi mu nasil ne neden nerede neredeyse niye o olabilir olacak olan olarak oldu
  oldugu oldugunu oldukca olmadi olmak olmamak olmasi olmasina olmayan olmus olsa olsun olup olur oluyor ona once
  ondan onlar onlara onlari onu onun orada oraya oyle ozellikle pek ragmen resmen sadece sanki sen sey seyi seyler
  simdi siz size sizi sizin son sonra su tabi tabii tam tarafindan tek tum uzere var vardi vb ve veya vs ya yada yani
  ye yine yok yoktu zaten
`);

export const commonWords = wordSet(`
  aile aldim almak bayat bayildim begendik begendim begenmedim begenmek berbat berbatti bey bozuk buyuk calisan
  calisanlar calismak cevre cocuk corba deniz efsane ekmek eksik elinize ellerinize emegi fena fiyat gec geldi gelmedi
  gelmek getirdi gitmek guler guleryuzlu gun guzel guzeldi hanim harika havuz hizli hizmet hos idare igrenc ilgi
  ilgili iyi iyiydi kahvalti kaldik kalite kaliteli kalmak kargo kirli kofte konum kotu kucuk kullanmak kurye lezzet
  lezzetli lutfen masa mekan memnun memnunum muhtesem mukemmel numara oda odalar otel otelde oteli otelin pahali para
  patates personel porsiyon rahat renk rezalet saat saglik sagolun sahane sakin servis sicak siparis soguk sorun sure
  tadi tatil tavsiye tavuk taze tekrar temiz temizdi temizlik tertemiz tesekkur tesekkurler tesis urun urunu uygulama
  uygun vasat vermek yakin yapmak yavas yemek yemekler yer yeterli yorum yuzlu zaman
`);
